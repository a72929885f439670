"""How the tour describes a request."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import httpx

from benchmarks.samples import Samples


class Access(Enum):
    ANYONE = auto()
    """Signed in or not. The address may hold a secret."""
    MEMBER = auto()
    """Anyone signed in, who sees and changes only what is theirs."""
    OWNER = auto()
    """Only whoever owns the thing in the address or the body."""
    EDITOR = auto()
    OWNING_EDITOR = auto()
    ADMINISTRATOR = auto()


@dataclass(frozen=True)
class Stop:
    """A request that succeeds. Its texts are templates, which the samples fill in."""

    method: str
    address: str
    access: Access
    form: dict[str, str] = field(default_factory=dict)
    filled_in: str = ""
    """The sample that holds a long form's other fields."""
    json: Callable[[Samples], object] | None = None
    files: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each field, the file's name and the sample that is its bytes."""
    status: int = 200
    by: str = "user"
    """The sample user who sends it."""
    from_script: bool = False
    changes_owners_things: bool = False
    """Its address is an invitation to do so."""

    def __str__(self) -> str:
        return f"{self.method} {self.address}" + " (htmx)" * self.from_script

    def request(self, samples: Samples, site: str = "http://testserver") -> httpx.Request:
        fields = samples[self.filled_in] if self.filled_in else {}
        request = httpx.Request(
            self.method,
            site + self.address.format_map(samples),
            data=fields | {name: value.format_map(samples) for name, value in self.form.items()},
            files={name: (file, samples[sample]) for name, (file, sample) in self.files.items()},
            json=self.json and self.json(samples),
            headers={"HX-Request": "true"} if self.from_script else {},
        )
        request.read()
        return request


def get(address: str, access: Access, **details: Any) -> Stop:
    return Stop("GET", address, access, **details)


def post(address: str, access: Access, form: dict[str, str] | None = None, **details: Any) -> Stop:
    """A form, which by default is answered with a redirect."""
    details.setdefault("status", 302)
    return Stop("POST", address, access, form or {}, **details)


def call(
    method: str,
    address: str,
    access: Access,
    json: Callable[[Samples], object] | None = None,
    **details: Any,
) -> Stop:
    return Stop(method, address, access, json=json, **details)
