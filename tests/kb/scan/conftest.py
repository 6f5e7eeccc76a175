import pytest

from tests.kb.scan.site import Site


@pytest.fixture(scope="session")
def catalog(stock):
    return Site.catalog_over(stock)


@pytest.fixture
def site(catalog, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Site(catalog)
