from django.urls import URLPattern

routes: list[URLPattern] = []
site_routes: list[URLPattern] = []
