"""The web pages: as HTML on every database and, with TRUNDLE_BROWSER=1, in Chromium."""

import html
import os
import re
import time
import unittest
from urllib.parse import quote, urldefrag, urljoin

import forging
from board_client import Player
from browser import Browser
from harness import COURSE, SOURCE, ServerTest, lane, record, straight, zipped

MARKUP = "=1+<u id=x>'\"&amp;{name}</title>"  # as long as a name can be
WIDE = "W" * 32
RUNNERS = [MARKUP, WIDE, *(f"Runner {rank:02}" for rank in range(3, 28))]  # a page is 25
PREVIEW = (SOURCE / "data/stages/first-roll/preview.jpg").read_bytes()


class Site(ServerTest):
    def fill(self):
        """RUNNERS rank in order on Lane, and the first has shared a stage. MARKUP is wherever a
        user's text can be."""
        self.players = [self.named(name) for name in RUNNERS]
        first, second = self.players[:2]
        pack = zipped(lane(10, name=MARKUP, author=MARKUP, description=MARKUP, tags=[MARKUP])
                      | {"preview.jpg": PREVIEW})
        self.shared = self.share(pack, first)["hash"]
        self.cup = self.contest(name=MARKUP, stage=self.shared)
        self.contest(name=WIDE, stage="tour", opens=int(time.time()) + 1800)
        for player in self.players:
            self.submit(straight(), player)
        self.rich = self.submit(record("80 0 -1\n1200 0 1\n"), second)["run"]
        for wait, player in enumerate([first, second]):
            self.ask("POST", f"/v1/contests/{self.cup}/players", player=player)
            self.submit(record("12 0 0\n" * wait + "900 0 1\n", pack), player)
        self.submit(forging.marked(straight(), 1), second)
        self.submit((COURSE / "run.replay").read_bytes(), second)
        self.with_markup = ["/", "/stages", f"/stages/{self.shared}", f"/stages/{self.lane}",
                            "/contests", f"/contests/{self.cup}", "/players",
                            f"/players/{first.key}"]


class AsHtml(Site):
    def page(self, target, status=200):
        answer = self.server.ask("GET", target)
        self.assertEqual((answer.status, answer.headers["Content-Type"]),
                         (status, "text/html; charset=utf-8"), target)
        self.assertIn("default-src 'none'", answer.headers["Content-Security-Policy"])
        self.assertTrue(answer.body.endswith(b"</html>\n"), target)
        return answer.body.decode()

    def text(self, target, status=200):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.page(target, status))).split())

    def listed(self, target):
        return [html.unescape(name) for name in re.findall("</i><bdi>(.*?)<", self.page(target))]

    def test_every_link_leads_somewhere(self):
        self.fill()
        targets = ["/"]
        for target in targets:
            answer = self.server.ask("GET", target)
            self.assertEqual(answer.status, 200, target)
            if answer.headers.get_content_type() != "text/html":
                continue
            for link in re.findall(r"(?:href|src|action)='(.*?)'", answer.body.decode()):
                self.assertRegex(link, r"^(/(?!/)|\?)", "a link to another host")
                link = urldefrag(urljoin(target, html.unescape(link))).url
                # One board around a player will do.
                if link not in targets and ("around=" not in link or self.players[1].key in link):
                    targets.append(link)
        self.assertLessEqual({*self.with_markup, "/style.css", f"/v1/stages/{self.shared}/pack",
                              f"/v1/runs/{self.rich['id']}/replay",
                              f"/v1/contests/{self.cup}/results.csv"}, set(targets))

    def test_users_text_is_escaped(self):
        self.fill()
        escaped = "=1+&#60;u id=x&#62;&#39;&#34;&#38;amp;{name}&#60;/title&#62;"
        searches = [f"/{kind}?search={quote(MARKUP)}" for kind in ("stages", "players")]
        for target in self.with_markup + searches:
            page = self.page(target)
            self.assertIn(escaped, page)
            self.assertNotIn("id=x", page.replace(escaped, ""))
        self.assertIn("No name starts with “ <u> ”", self.text("/players?search=%3Cu%3E"))

    def test_boards_and_players_are_listed_in_order(self):
        self.fill()
        board = f"/stages/{self.lane}"
        self.assertEqual(self.listed(board), RUNNERS[:25])
        self.assertEqual(self.listed(board + "?offset=25"), RUNNERS[25:])
        self.assertEqual(self.listed(board + "?category=assisted"), [WIDE])
        self.assertIn("ends before this page", self.text(board + "?offset=2147483647"))
        seconds = self.rich["time_ms"] / 1000
        self.assertIn(f"1 {WIDE} {self.players[1].key[:6]} 0:{seconds:06.3f} "
                      f"{self.rich['score']:,} {self.rich['coins']} ",
                      self.text(board + "?by=score"))
        self.assertEqual(self.listed("/players?search=rUNNER+1"), RUNNERS[9:19])
        self.assertEqual(self.listed("/players?search=runner&offset=23"), RUNNERS[25:])
        for search in "%25", "unner", "runner&offset=99":
            self.assertEqual(self.listed("/players?search=" + search), [])

    def test_a_page_past_the_end_says_so_and_an_empty_board_leads_to_the_others(self):
        ann, contest = self.named("Ann"), self.contest()
        self.ask("POST", f"/v1/contests/{contest}/players", player=ann)
        self.submit(forging.marked(straight(), 2), ann)
        for target in ("/stages", "/players", "/contests", f"/contests/{contest}",
                       f"/players/{ann.key}"):
            self.assertNotIn("ends before", self.text(target))
            text = self.text(target + "?offset=9")
            self.assertIn("ends before this page", text)
            self.assertNotRegex(text, "here yet|Nothing matches")
        self.assertRegex(self.page(f"/stages/{self.lane}"),
                         "No unassisted runs yet.<br><a [^>]*category=autopilot[^>]*>See the")

    def test_a_board_from_older_rules_has_a_tab(self):
        self.submit(straight(), self.named("Ann"))
        board = f"/stages/{self.lane}"
        self.assertNotIn("Current rules", self.text(board))
        self.database.run("UPDATE boards SET rules = 9999")
        self.assertIn("Current rules Rules 9999 No unassisted runs yet", self.text(board))
        self.assertEqual(self.listed(board + "?rules=9999"), ["Ann"])

    def test_a_contest_shows_its_state(self):
        contest = self.contest(closes=4102444740)
        self.contest(opens=int(time.time()) + 3 * 86400, closes=4102444740)
        self.assertRegex(self.text(f"/contests/{contest}"),
                         "Closes in .* Until 31 Dec 2099, 23:59 UTC .* Standings .* Take part")
        self.command("close-contest", str(contest), token=self.token)
        self.assertIn("Final results Download CSV No run counted.",
                      self.text(f"/contests/{contest}"))
        self.assertRegex(self.text("/contests"), "Coming .* Opens in 3 days Closed contests Cup")

    def test_a_new_server_has_pages_under_its_name(self):
        self.restart("--name", MARKUP)
        for target, words in (("/", "Get on the boards"), ("/contests", "No contests here yet"),
                              ("/players", "Nobody is here yet"),
                              ("/stages?source=shared", "Nothing matches")):
            self.assertRegex(self.text(target), f"{re.escape(MARKUP)} Stages .*{words}")

    def test_a_refusal_is_a_page_with_its_reason(self):
        for target, reason in ((f"/stages/{'f' * 64}", "no such stage"),
                               (f"/players/{Player().key}", "no such player"),
                               ("/contests/7", "no such contest"), ("/stages/x", "nothing at"),
                               ("/vault", "nothing at")):
            self.assertIn(reason, self.text(target, 404))
        for target, reason in (("/players?offset=-1", "must be a number"),
                               ("/stages?search=%FF", "must be UTF-8"),
                               (f"/stages/{self.lane}?by=luck", "must be one of")):
            self.assertIn(reason, self.text(target, 400))


@unittest.skipUnless(os.environ.get("TRUNDLE_BROWSER"), "the test server_browser runs these")
class InBrowser(Site):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        super().setUp()
        self.fill()
        self.browser.complaints()

    def visit(self, target):
        self.browser.open(f"http://{self.server.host}{target}")

    def test_a_visitor_finds_a_board_a_player_and_a_contest(self):
        browser = self.browser
        browser.resize(1200, 700)
        self.visit("/")
        browser.search("lane")
        self.assertCountEqual(browser.texts(".card h3"), ["Lane", "Lanes"])
        browser.follow("27 players")
        self.assertEqual(browser.texts("td bdi"), RUNNERS[:25])
        browser.follow("Next")
        self.assertEqual(browser.texts("td.rank, .pager p"), ["26", "27", "26–27 of 27"])
        browser.follow(RUNNERS[-1])
        self.assertEqual(browser.texts("h1, td.rank, td bdi"), [RUNNERS[-1], "27", "Lane"])
        browser.follow("Lane")
        self.assertEqual(browser.texts(":target bdi"), [RUNNERS[-1]])
        self.visit(f"/stages/{self.lane}?by=score&offset=25")
        browser.follow("Previous")
        self.assertEqual(browser.texts("td bdi")[:2], [WIDE, MARKUP])
        browser.follow("Assisted")
        self.assertEqual(browser.texts(".tabs [aria-current=true], td bdi"),
                         ["Score", "Assisted", WIDE])
        browser.follow("Contests")
        browser.follow("Closes in")
        self.assertEqual(browser.texts("h1, #standings td bdi"), [MARKUP, MARKUP, WIDE])
        self.assertEqual(browser.complaints(), [])

    def test_on_a_phone_pages_fit_pictures_load_and_names_stay_text(self):
        browser = self.browser
        browser.resize(320, 640)
        for target in self.with_markup:
            with self.subTest(target):
                self.visit(target)
                self.assertIn(MARKUP, browser.texts("h1, h3, bdi"))
                self.assertEqual(browser.texts("u"), [])
                # A panel would cut off a table that is too wide, so each box is measured.
                self.assertEqual(browser.run(
                    "return [...document.querySelectorAll('html, body *')].filter(e =>"
                    " e.getBoundingClientRect().right > 320.5 || e.scrollWidth > 320)"
                    ".map(e => e.outerHTML.slice(0, 80))"), [])
                pictures = browser.run(
                    "return Promise.all([...document.images].map(image => {"
                    " image.loading = 'eager'; return image.decode().then(() => image.src) }))")
                if target not in ("/players", f"/stages/{self.lane}"):  # Lane has no preview
                    self.assertRegex(" ".join(pictures), "/v1/stages/[0-9a-f]{64}/preview")
                self.assertEqual(browser.complaints(), [])
        self.visit("/players")
        browser.search(MARKUP)
        self.assertEqual(browser.texts(".player"), [MARKUP])
        self.assertEqual(browser.run("return document.forms[0].search.value"), MARKUP)
        self.visit("/contests/99")
        self.assertEqual(browser.texts(".error p"),
                         ["This server has no such contest.", "Error 404"])
        browser.follow("Back to the start")
        self.assertEqual(browser.run("return document.title"), "Leaderboards · Trundle")
