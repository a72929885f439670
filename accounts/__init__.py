"""Who is using the site: users, sign-in links and API tokens."""
