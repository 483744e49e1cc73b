"""The locustfile for a master whose workers are `landfall-headless --locust`.

    locust -f examples/locustfile.py --master --master-bind-host 127.0.0.1

A master needs a class of users to count. Each worker runs a client for each
user that it is given; its own options say where they go and what they do.
"""

from locust import User, task
from locust.exception import StopUser


class Player(User):
    """One Landfall client."""

    @task
    def play(self) -> None:
        """Only a worker that is written in Python would come here."""
        raise StopUser("start workers with landfall-headless run --locust")
