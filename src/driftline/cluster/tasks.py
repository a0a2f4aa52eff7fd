"""The one function that Dask is given. What it is to do comes as bytes, which Dask never logs."""

import pickle


def perform(payload: bytes) -> bytes:
    return pickle.dumps(pickle.loads(payload)())
