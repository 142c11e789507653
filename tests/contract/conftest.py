from tests.contract.watching import documented_answers  # noqa: F401
