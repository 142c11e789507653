import httpx
import pytest
from django.conf import settings
from django.contrib.auth.models import User

from tests import isolation
from tests.servers import Server


@pytest.mark.django_db(transaction=True)
def test_the_tests_database_is_a_throwaway_one():
    User.objects.create(username="ola")

    assert settings.DATA_DIR == isolation.DATA_DIR
    assert settings.DIRECT_DATABASE["dbname"].startswith("test_")
    assert User.objects.count() == 1


def test_a_test_server_can_be_killed_and_started_again():
    with Server(worker=False) as server:
        server.kill()
        server.start()

        assert httpx.get(f"{server.url}/admin/login/").status_code == 200
        assert server.stop() == 0
