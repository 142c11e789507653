from django.contrib import admin
from django.urls import include, path

from config import metrics

urlpatterns = [
    path("admin/", admin.site.urls),
    path("metrics", metrics.view),
    path("", include("games.api.urls")),
    path("", include("games.web.urls")),
]
