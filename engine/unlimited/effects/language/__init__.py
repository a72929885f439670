"""Reading scripts. Only `scripts.py` imports this, on first use, because it loads lark."""
