from django.contrib.admin.apps import AdminConfig


class ReviewAdminConfig(AdminConfig):
    pass
