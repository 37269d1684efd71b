"""All that report.yml asks of GitHub's API.

`find` says which branches the commit is to be merged into. `post` sets its status, and keeps one
comment on its pull request up to date. This is a script so that it needs no build: it must report
on a grader that does not compile. It never reads a student's code.
"""

import base64
import http.client
import itertools
import json
import math
import os
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from email.message import Message
from typing import IO, Any, TypeVar

# An object of the API's JSON.
Object = dict[str, Any]
T = TypeVar("T")

# Starts our comment. Anyone can type it, so the author must be the bot too.
MARKER = "<!-- kata-grade -->"
BOT = "github-actions[bot]"
# The name of the commit status, for branch protection to require.
CONTEXT = "kata-grade"
NO_VERDICT = {
    "en": "The grader could not run. This is not a score; tell your instructor",
    "es": "El corrector no pudo ejecutarse. Esto no es una nota; avisa a tu docente",
}

PAGE_SIZE = 100
MAX_TRIES = 4
# Seconds: for all the waits of one step, and for a rate limit that names no time.
MAX_WAITING = 300
RATE_LIMIT_WAIT = 60
GIVE_UP_AT = time.monotonic() + MAX_WAITING


def find(run: Object) -> None:
    bases = sorted({pull["base"]["ref"] for pull in retry(lambda: open_pulls(run))})
    if not bases:
        print("No open pull request ends in this commit any more, so nothing is posted")
    with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as outputs:
        print(f"bases={' '.join(bases)}", file=outputs)
        print(f"outdated={json.dumps(not bases)}", file=outputs)


def post(run: Object) -> None:
    state, description, report = read_verdict()
    page = "{GITHUB_SERVER_URL}/{GITHUB_REPOSITORY}/actions/runs/{GITHUB_RUN_ID}".format_map(os.environ)
    status = {"state": state, "context": CONTEXT, "description": description, "target_url": page}
    # Merging can depend on the status, so no trouble with the comment may keep it back.
    retry(lambda: call("POST", f"statuses/{run['head_sha']}", status))
    print(f"Posted: {description}")

    text = f"{MARKER}\n{report}\n{description}. Commit {run['head_sha']}.\n"
    is_about_a_kata = bool(report) or state != "success"
    retry(lambda: comment(run, text, is_about_a_kata))


def read_verdict() -> tuple[str, str, str]:
    """The state, the description and the report, as `xtask ci regrade` encodes them."""
    if os.environ["VERDICT"]:
        state, description, report = base64.b64decode(os.environ["VERDICT"]).decode().split("\n", 2)
        return state, description, report
    is_spanish = os.environ.get("KATA_LANG", "").strip().lower().startswith(("es", "spanish"))
    return "error", NO_VERDICT["es" if is_spanish else "en"], ""


def comment(run: Object, text: str, may_create: bool) -> None:
    """Each try looks afresh: a failed request may have taken effect, or a newer commit have come."""
    for pull in open_pulls(run):
        path = f"issues/{pull['number']}/comments"
        ours = next(filter(is_our_comment, list_all(path)), None)
        if ours:
            call("PATCH", f"issues/comments/{ours['id']}", {"body": text})
        elif may_create:
            call("POST", path, {"body": text})


def is_our_comment(comment: Object) -> bool:
    body: str = comment["body"]
    return (comment["user"] or {}).get("login") == BOT and body.startswith(MARKER)


def open_pulls(run: Object) -> list[Object]:
    """The open pull requests whose newest commit is still the one that Grade ran on.

    The event lists none for a fork, and the API's `head` filter misses a fork with another name.
    """
    wanted = (repository_id(run["head_repository"]), run["head_branch"], run["head_sha"])
    found = {}
    for pull in list_all("pulls", state="open", sort="updated", direction="desc"):
        head = pull["head"]
        if (repository_id(head["repo"]), head["ref"], head["sha"]) == wanted:
            found[pull["number"]] = pull
    return list(found.values())


def repository_id(repository: Object | None) -> int | None:
    """A fork keeps its id when it is renamed. One that has been deleted is `None`."""
    return repository["id"] if repository else None


def list_all(path: str, **parameters: str) -> Iterator[Object]:
    for page in itertools.count(1):
        query = urllib.parse.urlencode({**parameters, "per_page": PAGE_SIZE, "page": page})
        items = call("GET", f"{path}?{query}")
        yield from items
        if len(items) < PAGE_SIZE:
            return


def call(method: str, path: str, body: Object | None = None) -> Any:
    url = "{GITHUB_API_URL}/repos/{GITHUB_REPOSITORY}/".format_map(os.environ) + path
    headers = {
        "Authorization": f"Bearer {os.environ['GITHUB_TOKEN']}",
        "Accept": "application/vnd.github+json",
        "Content-Type": "application/json",
    }
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(url, data, headers, method=method)
    try:
        with urllib.request.build_opener(SameRequestRedirect).open(request, timeout=30) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        reason = " ".join(error.read(500).decode(errors="replace").split())
        what = f"GitHub answered {method} {path} with {error.code}: {reason}"
        raise ApiError(what, error.code, error.headers) from error
    except (OSError, http.client.HTTPException) as error:
        raise ApiError(f"GitHub did not answer {method} {path}: {error}", None, Message()) from error


class SameRequestRedirect(urllib.request.HTTPRedirectHandler):
    """A renamed repository redirects. urllib would drop a POST, and send the token to any host."""

    def redirect_request(
        self,
        request: urllib.request.Request,
        response: IO[bytes],
        status: int,
        reason: str,
        headers: http.client.HTTPMessage,
        url: str,
    ) -> urllib.request.Request | None:
        if not url.startswith(os.environ["GITHUB_API_URL"] + "/"):
            return None
        return urllib.request.Request(url, request.data, dict(request.headers), method=request.get_method())


class ApiError(Exception):
    """A call that failed. Its status is `None` if no answer came."""

    def __init__(self, what: str, status: int | None, headers: Message) -> None:
        super().__init__(what)
        self.status = status
        self.headers = headers
        self.is_used_up = headers.get("x-ratelimit-remaining") == "0"
        names_a_limit = self.is_used_up or "retry-after" in headers or "rate limit" in what
        self.is_rate_limit = status == 429 or (status == 403 and names_a_limit)
        self.is_outage = status is None or status >= 500

    def wait(self, tries: int) -> int:
        """The seconds to wait, after this has ended try number `tries`."""
        if self.is_used_up:
            return max(1, int(self.headers["x-ratelimit-reset"]) - int(time.time()))
        first = RATE_LIMIT_WAIT if self.is_rate_limit else 1
        if self.headers.get("retry-after", "").isdigit():
            first = int(self.headers["retry-after"])
        return first << (tries - 1)

    def remedy(self, wait: int) -> str:
        if self.is_rate_limit:
            return f"the rate limit is used up; run this job again in {math.ceil(wait / 60)} min"
        if self.is_outage:
            return "GitHub or the network is in trouble; run this job again later"
        if self.status in (401, 403, 404):
            return "give the job `github.token`, with the permissions that it has in the course's report.yml"
        return "see GitHub's reason above, then run this job again"


def retry(action: Callable[[], T]) -> T:
    """Ends the step if the action keeps failing, or if waiting is of no use."""
    tries = 0
    while True:
        tries += 1
        try:
            return action()
        except ApiError as error:
            wait = error.wait(tries)
            may_pass = error.is_rate_limit or error.is_outage
            if not may_pass or tries == MAX_TRIES or time.monotonic() + wait > GIVE_UP_AT:
                print(f"error: {error}\nhelp: {error.remedy(wait)}", file=sys.stderr)
                sys.exit(2)
            print(f"{error}; trying again in {wait} s", file=sys.stderr)
            time.sleep(wait)


if __name__ == "__main__":
    with open(os.environ["GITHUB_EVENT_PATH"], encoding="utf-8") as event:
        {"find": find, "post": post}[sys.argv[1]](json.load(event)["workflow_run"])
