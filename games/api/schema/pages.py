"""The OpenAPI document, and the page that shows it."""

from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerView

document = SpectacularJSONAPIView.as_view()
reference = SpectacularSwaggerView.as_view(url_name="openapi")
