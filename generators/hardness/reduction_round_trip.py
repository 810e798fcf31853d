"""The formulas of max-e2-sat, a little smaller."""

from pydantic import Field

from shatterproof.generators.hardness.formulas import CLAUSES, VARIABLES
from shatterproof.generators.hardness.max_e2_sat import MaxSatSettings
from shatterproof.reference.max_sat import MAX_EXACT_VARIABLES


class RoundTripSettings(MaxSatSettings):
    variables: int = Field(7, ge=2, le=MAX_EXACT_VARIABLES, description=VARIABLES)
    clauses: int = Field(18, ge=1, le=500, description=CLAUSES)
