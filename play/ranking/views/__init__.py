"""R@nking Battle’s pages."""
