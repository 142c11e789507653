"""Django's settings, by topic. Nothing else reads options from the environment; docs/hosts/settings.md lists them."""

# ruff: noqa: F403
from config.settings.api import *
from config.settings.apps import *
from config.settings.budgets import *
from config.settings.database import *
from config.settings.delivery import *
from config.settings.engines import *
from config.settings.monitoring import *
from config.settings.serving import *
from config.settings.site import *
from config.settings.storage import *
