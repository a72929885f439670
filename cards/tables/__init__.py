"""Tables in and out, as spreadsheets and people save them: the one reader and the one writer."""
