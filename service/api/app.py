"""The application: the REST API and the web page."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from service.api import jobs
from service.api.errors import explain_errors
from service.api.middleware import BlankParameters, BodyLimit, DrainRequestBody, HeadersAndMetrics
from service.api.protocol import AllMethods, GzippedBodies, PathPrefix
from service.api.routes import cases, diagnose, drafts, feedback, gaps, mail, operation, preview, transfer
from service.api.settings import Settings
from service.api.state import AppState
from service.web import pages, routes

_ROUTERS = (
    diagnose.router,
    feedback.router,
    cases.reading,
    preview.router,
    cases.writing,
    drafts.router,
    mail.router,
    gaps.router,
    transfer.router,
    operation.router,
    operation.staff,
    pages.router,
    routes.router,
)


def create_app(settings: Settings) -> FastAPI:
    """Raises KbError if the cases or the database cannot be read."""
    state = AppState.open(settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        expiry = asyncio.create_task(state.recorder.keep_expiring())
        try:
            await state.pool.warm_up()
            if settings.keep_misses:
                await state.pool.misses.run(jobs.warm_up)
            yield
            await state.recorder.catch_up()
        finally:
            expiry.cancel()
            await state.pool.stop()

    app = FastAPI(
        title="condor-kb",
        summary="Paste an HTCondor log, get the known case and its fix.",
        version=version("condor-kb"),
        lifespan=lifespan,
        docs_url=None,  # FastAPI's own pages load their scripts from other hosts
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.state = state
    for router in _ROUTERS:
        app.include_router(router)
    explain_errors(app)
    app.add_exception_handler(404, pages.not_found)
    app.add_middleware(BlankParameters)
    app.add_middleware(GzippedBodies)
    app.add_middleware(BodyLimit)
    app.add_middleware(HeadersAndMetrics, metrics=state.metrics)
    app.add_middleware(DrainRequestBody)
    app.add_middleware(AllMethods, routes=[route for router in _ROUTERS for route in router.routes])
    app.add_middleware(PathPrefix, prefix=settings.path_prefix)
    return app
