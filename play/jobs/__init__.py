"""Long work, split into chunks that Celery workers run."""
