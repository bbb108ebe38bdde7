"""What every connector must do. A new one joins with a driver, which is added to `drivers.DRIVERS`."""
