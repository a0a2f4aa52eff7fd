import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_all_that_an_audit_and_its_report_need():
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", "dist", ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
    script = (
        "import driftline; driftline.init();"
        "run = driftline.run(target='python:driftline.testing:careful', limit=2);"
        "from driftline.review import serve; app = serve(run.folder, port=0);"
        "app.__enter__(); app.__exit__(None, None, None);"
        "print(driftline.__file__, run.complete)"
    )
    environment = {**os.environ, "PYTHONPATH": str(Path("site").resolve())}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.split() == [str(Path("site/driftline/__init__.py").resolve()), "True"]
    assert Path("runs/drift/report.html").exists()
