"""What a dialogue remembers. A context is a value: adding a turn makes another."""

import datetime
from typing import NamedTuple

from lfdsl.logic.terms import constants
from lfdsl.runtime.antecedents import Offer


class Context(NamedTuple):
    today: datetime.date
    offers: tuple[Offer, ...] = ()
    """The forms of earlier turns, the latest first."""

    def after(self, offer: Offer, window: int) -> "Context":
        return self._replace(offers=(offer, *self.offers)[:window])

    def dates(self) -> dict[str, datetime.date]:
        """The dates that token rules count from."""
        for offer in self.offers:
            if ":date" in offer.term.key:
                for constant in reversed(constants(offer.term)):
                    if isinstance(value := constant.value, datetime.date):
                        return {"today": self.today, "last": value}
        return {"today": self.today, "last": self.today}
