from django.apps import apps
from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.db.models.signals import post_migrate


class ReviewAdminConfig(AdminConfig):
    default_site = "games.admin.site.ReviewSite"

    def ready(self) -> None:
        from games.admin.roles import create_groups
        from games.admin.staff import StaffAdmin

        super().ready()
        user = apps.get_model("auth", "User")
        admin.site.unregister(user)
        admin.site.register(user, StaffAdmin)
        # Django makes permissions only after the last migration, so a migration could not grant them.
        post_migrate.connect(create_groups, sender=apps.get_app_config("games"))
