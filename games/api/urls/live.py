from django.urls import path

from games.api import sync

routes = [path("sync", sync.SyncView.as_view()), path("events", sync.EventsView.as_view())]
