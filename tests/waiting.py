import time

import pytest


def wait_until(condition):
    for _ in range(30_000):
        if condition():
            return
        time.sleep(0.002)
    pytest.fail("the run never got there")
