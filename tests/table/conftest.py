from tests.support.browsers import browsers, devices

__all__ = ["browsers", "devices"]
