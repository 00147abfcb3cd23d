import shutil
import sqlite3
import sys
from pathlib import Path, PureWindowsPath

import pytest

from geometo.gazetteer.store import APPLICATION_ID, read_only_uri

HAMLETS = Path(__file__).parent.parent / "released" / "hamlets.gazetteer"


@pytest.mark.skipif(sys.platform == "win32", reason="there these are not plain file names")
@pytest.mark.parametrize("name", [r"\\server\share\places", r"C:\50% of é?#\places"])
def test_sqlite_is_handed_a_windows_path_as_it_is(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    shutil.copy(HAMLETS, name)
    database = sqlite3.connect(read_only_uri(PureWindowsPath(name)), uri=True)
    assert database.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,)
