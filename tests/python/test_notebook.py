from pathlib import Path

import nbclient
import nbformat


def test_the_example_notebook_runs_and_draws(build, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(build / "python"))
    notebook = nbformat.read(Path(__file__).parents[2] / "examples/notebook.ipynb", as_version=4)
    nbformat.validate(notebook)
    nbclient.execute(notebook, timeout=120)
    shown = {
        cell.id: {
            kind: data for each in cell.outputs for kind, data in each.get("data", {}).items()
        }
        for cell in notebook.cells
        if cell.cell_type == "code"
    }
    for picture in "board", "heat-map", "puzzle", "hint":
        assert "<svg" in shown[picture]["image/svg+xml"]
    assert "image/png" in shown["plot"] and "<iframe" in shown["explorer"]["text/html"]
    assert "e117" in shown["estimate"]["text/plain"]
