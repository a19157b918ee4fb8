"""What Prometheus reads. No label holds a user's text."""

import time
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from rasa_pal_nlg.reply.desk import Desk
from rasa_pal_nlg.reply.speaker import Job

_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 5, 10)


class Metrics:
    MEDIA_TYPE = "text/plain; version=0.0.4"

    def __init__(self, desk: Desk) -> None:
        own = self._registry = CollectorRegistry()
        self._replies = Counter("pal_replies", "Replies sent", ["source"], registry=own)
        self._rejected = Counter("pal_rejections", "Candidates rejected", ["reason"], registry=own)
        self._late = Counter("pal_late", "States that got no time with the models", registry=own)
        self._seconds = Histogram(
            "pal_reply_seconds", "Time to a reply", ["source"], buckets=_SECONDS, registry=own
        )
        Gauge("pal_queue", "Replies being awaited", registry=own).set_function(lambda: desk.waiting)

    def count(self, job: Job, reply: dict[str, Any]) -> None:
        trace = reply.get("pal", {})
        source = trace.get("source", "template" if reply else "none")
        self._replies.labels(source).inc()
        self._seconds.labels(source).observe(time.monotonic() - job.started)
        self._late.inc(bool(trace) and not job.drafts)
        for reason, count in trace.get("rejected", {}).items():
            self._rejected.labels(reason).inc(count)

    def text(self) -> bytes:
        return generate_latest(self._registry)
