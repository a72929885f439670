from typing import Literal

from cards.models import Printing

Size = Literal["small", "large"]


def face_url(printing: Printing, size: Size = "small") -> str:
    """Where the picture of a printing from the catalog is served."""
    return f"/faces/{printing.pk}/{size}"
