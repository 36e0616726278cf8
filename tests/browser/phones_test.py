"""Usage: phones_test.py PROGRAM"""
import sys
import tempfile
import unittest

from table import Phone, Table

PROGRAM = sys.argv.pop(1)
UNHOSTED = {"do": "seats", "players": "two"}


class PhonesTest(unittest.TestCase):
    def table(self, *commands):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        table = Table(PROGRAM, folder.name, commands)
        self.addCleanup(table.stop)
        return table

    def phone(self, table, seat, **options):
        phone = Phone(table.links[seat], **options)
        self.addCleanup(phone.close)
        phone.until(lambda: phone.text("#trouble") == "", "a seat")
        self.addCleanup(lambda: self.assertEqual(phone.errors(), []))
        return phone

    def test_two_phones_play_a_battalion_turn(self):
        table = self.table({"do": "new", "scenario": "meeting-engagement"}, UNHOSTED)
        phones = {side: self.phone(table, side) for side in ("red", "blue")}
        phone = phones["red"]
        self.assertFalse(phone.run("return isSecureContext"))
        self.assertEqual(phone.run("return location.hash"), "")
        moved = set()
        for _ in range(4):
            phone.press("Turn the next card")
            shown = table.ask(do="show")
            hq = shown["pieces"][shown["turn"]["acting"]]
            phone = phones[hq["side"]]
            phone.sees("command point")
            goal = [hq["at"][0] + (5 if hq["side"] == "red" else -5), hq["at"][1]]
            if shown["turn"]["points"] > 0:
                phone.drag(hq["at"], goal, shown["size"])
                phone.photograph("battalion-move")
                phone.press('Move 5"')
                self.assertAlmostEqual(table.ask(do="show")["pieces"][hq["id"]]["at"][0], goal[0], delta=0.05)
                moved.add(hq["side"])
        self.assertEqual(moved, {"red", "blue"})
        phone.press("End the turn")
        for each in phones.values():
            each.sees("Turn 2 of 8")

        phone.press("Measure")
        phone.tap([30, 44], shown["size"])
        phone.tap([42, 44], shown["size"])
        phone.sees('12"', "#panel")
        phone.slide(([170, 250], [90, 250]), ([220, 250], [300, 250]))
        phone.photograph("pinched")
        phone.press("Whole table")

    def test_an_hq_gets_a_slip_and_sends_an_order(self):
        table = self.table({"do": "new", "scenario": "brigade-attack"}, {"do": "options", "red_umpire": True},
                           {"do": "advance", "minutes": 20})
        hq, umpire = self.phone(table, "brigade"), self.phone(table, "red")
        hq.press("Play")
        hq.sees("Your in-tray is empty")
        hq.run("navigator.vibrate = () => window.buzzed = true")
        words = "<img src=x onerror=alert(1)> & on time"
        umpire.type(words)
        umpire.press("Release")
        hq.sees(words, "#panel")
        self.assertTrue(hq.run("return window.buzzed && !document.querySelector('img')"))
        hq.photograph("slip")

        hq.press("Send an order")
        hq.tap([1500, 900], table.ask(do="show")["size"])
        hq.pick("By", "Runner")
        hq.photograph("order")
        hq.press("Send")
        sent = table.ask(do="show")["messages"][-1]
        self.assertEqual((sent["from"], sent["means"], sent["order"]["kind"]), ("brigade", "runner", "advance"))

    def test_a_phone_shows_when_it_is_out_of_touch_and_comes_back_to_the_present(self):
        table = self.table({"do": "new", "scenario": "squads"}, UNHOSTED)
        phone, screen = self.phone(table, "green"), self.phone(table, "public", size=(960, 540))
        table.stop()
        phone.sees("Out of touch")
        phone.photograph("adrift")
        table.script([{"do": "next"}], "--open", table.save, "--save", table.save)
        table.start()
        phone.sees("Turn 2 of 5")
        phone.browser.refresh()
        phone.press("Green raiders")
        phone.press("Hide")
        screen.sees("Green raiders: Order is Hide")
        screen.photograph("public")


if __name__ == "__main__":
    unittest.main()
