import os
import subprocess

import pytest
from django.conf import settings
from django.db import connection

from tests import isolation
from tests.databases import ROOT
from tests.servers import free_port


@pytest.mark.django_db
def test_the_database_is_a_throwaway_one():
    with connection.cursor() as cursor:
        cursor.execute("SHOW data_directory")

        assert cursor.fetchone()[0] == str(isolation.SCRATCH / "data" / "postgres")
    assert settings.DATA_DIR == isolation.DATA_DIR


def test_the_users_database_and_data_folder_are_left_alone(tmp_path):
    mine = {"DATABASE_URL": f"postgresql://127.0.0.1:{free_port()}/mine", "KINGPOST_DATA_DIR": str(tmp_path / "mine")}

    done = subprocess.run(
        [ROOT / "run", "test", "-p", "no:cacheprovider", f"{__file__}::test_the_database_is_a_throwaway_one"],
        env=os.environ | mine,
        capture_output=True,
        text=True,
    )

    assert "1 passed" in done.stdout, done.stdout + done.stderr
    assert not (tmp_path / "mine").exists()
