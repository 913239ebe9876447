from xml.etree import ElementTree

import pytest

from bench import results
from bench.__main__ import main
from bench.results import Row


@pytest.fixture
def plot(tmp_path):
    def draw(rows):
        saved, picture = tmp_path / "results.json", tmp_path / "plot.svg"
        results.save(results.Report("count", "", "", results.this_machine(), rows), saved)
        status = main(["plot", str(saved), "-o", str(picture), "--title", "<b> & co"])
        return ElementTree.parse(picture).getroot() if status == 0 else None

    return draw


def test_tenfold_times_are_evenly_spaced_and_names_stay_text(plot):
    rows = [Row(f"count {n}", n, "<i>", 1, "ok", [10.0 ** (n - 12), 999]) for n in (10, 11, 12)]
    rows += [Row("count 10", 10, "other", 1, "ok", [5]), Row("count 10", 10, "liar", 1, "wrong")]
    picture = plot(rows)
    texts = {text.text for text in picture.findall("{*}text")}
    assert {"<i>", "other", "<b> & co", "10 ms", "1 s", "10", "12"} <= texts
    assert "liar" not in texts
    lines = picture.findall(".//{*}polyline")
    low, middle, high = (float(point.split(",")[1]) for point in lines[0].get("points").split())
    assert low - middle == pytest.approx(middle - high, abs=0.2)
    assert low > high
    assert len({line.get("stroke-dasharray") for line in lines}) == 2


def test_results_that_make_no_plot_are_refused(plot, tmp_path, capsys):
    assert plot([]) is None
    assert plot([Row(work, 8, "queens", 1, "ok", [1]) for work in ("count 8", "list 8")]) is None
    (tmp_path / "bad.json").write_text("[1]")
    assert main(["plot", str(tmp_path / "bad.json"), "-o", str(tmp_path / "out.svg")]) == 2
    errors = capsys.readouterr().err
    assert all(cause in errors for cause in ["no times", "cannot hold both", "does not hold"])
