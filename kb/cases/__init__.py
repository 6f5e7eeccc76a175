"""Cases: their format, their files, and making and checking them."""
