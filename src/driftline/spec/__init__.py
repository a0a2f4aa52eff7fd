"""The audit file: what it may say, and what makes two audits the same."""

from driftline.spec.address import PROVIDERS, Address
from driftline.spec.audit import Audit, Extraction, Intervention, Patience, Scan
from driftline.spec.gate import Gate
from driftline.spec.http import HttpSpec
from driftline.spec.models import ModelSpec, Price, TargetSpec, Tool
from driftline.spec.review import CaseRules, Sampling

__all__ = [
    "PROVIDERS",
    "Address",
    "Audit",
    "CaseRules",
    "Extraction",
    "Gate",
    "HttpSpec",
    "Intervention",
    "ModelSpec",
    "Patience",
    "Price",
    "Sampling",
    "Scan",
    "TargetSpec",
    "Tool",
]
