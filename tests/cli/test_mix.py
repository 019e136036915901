"""`trundle mix`, and the sounds that a stage brings: checked, packed and written."""

import random
import struct
import wave
import zipfile

from harness import SOURCE, CommandTest, lane

TICK = 400
QUIET = "".join(f"* {action}: silent\n" for action in
                "go start roll rush tap enter tape goal cheer".split())


class Sounds(CommandTest):
    def write_wav(self, name, samples, channels=1):
        self.write(name, b"")
        with wave.open(str(self.folder / name), "wb") as file:
            file.setparams((channels, 2, 48000, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))

    def read_wav(self, name):
        with wave.open(str(self.folder / name)) as file:
            self.assertEqual(file.getparams()[:3], (2, 2, 48000))
            return list(struct.unpack(f"<{2 * file.getnframes()}h", file.readframes(-1)))

    def write_own_sounds(self):
        self.write_stage("lane", lane(sounds="fx/Bank.txt", music="tune.txt"))
        self.write_wav("lane/fx/deep/ding dong.wav", [8000] * 1000)
        self.write_wav("lane/rest.wav", [0] * 4800)
        self.write("lane/fx/Bank.txt", QUIET + 'coin collect: "Deep\\ding dong.wav"\n'
                   'goal enter: "deep/ding dong.wav"\n')
        self.write("lane/tune.txt", "stem rest: intro=rest.wav loop=rest.wav\n")

    def test_music_is_its_files_joined_to_the_sample(self):
        chance = random.Random(1)
        intro = [chance.randint(-32768, 32767) for _ in range(777)]
        loop = [chance.randint(-32768, 32767) for _ in range(2 * 133)]
        self.write_wav("intro.wav", intro)
        self.write_wav("loop.wav", loop, channels=2)
        result = self.json("mix", "--intro", "intro.wav", "--loop", "loop.wav", "--seconds", "0.26",
                           "-o", "out.wav")
        self.assertEqual(result["frames"], 12480)
        both = [sample for sample in intro for _ in range(2)]
        self.assertEqual(self.read_wav("out.wav"), (both + loop * 100)[:2 * 12480])

    def test_an_ogg_file_with_a_tag_appended_sounds_the_same(self):
        song = (SOURCE / "data/music/menu/base-intro.ogg").read_bytes()
        for name, tag in (("plain", b""), ("tagged", b"TAG".ljust(128))):
            self.write(f"{name}.ogg", song + tag)
            self.trundle("mix", "--loop", f"{name}.ogg", "--seconds", "1", "-o", f"{name}.wav")
        self.assertEqual(self.read("plain.wav"), self.read("tagged.wav"))

    def test_a_run_has_its_sounds_at_their_ticks(self):
        self.write_own_sounds()
        goal = self.record()["ticks"]
        self.trundle("mix", "run.replay", "--stage", "lane", "-o", "out.wav")
        left = self.read_wav("out.wav")[::2]
        self.assertEqual(len(left), (goal + 360) * TICK)
        ticks = [left[start:start + TICK] for start in range(0, len(left), TICK)]
        starts = [tick for tick in range(1, goal + 360)
                  if any(ticks[tick]) and not any(ticks[tick - 1])]
        self.assertEqual(starts[1:], [goal])
        coins = [self.json("run", "lane", "--inputs", "forward.txt", "--ticks", str(tick))["coins"]
                 for tick in (starts[0] - 1, starts[0])]
        self.assertEqual(coins, [0, 3])

    def test_a_run_sounds_the_same_every_time_and_does_not_clip(self):
        self.record()
        for name in ("one.wav", "two.wav"):
            result = self.json("mix", "run.replay", "--stage", "lane", "-o", name)
            self.assertEqual(result["warnings"], [])
        self.assertEqual(self.read("one.wav"), self.read("two.wav"))
        self.assertIn(max(map(abs, self.read_wav("one.wav"))), range(8000, 30000))

    def test_what_cannot_be_mixed_is_refused(self):
        self.write_wav("loop.wav", [1, 2, 3])
        self.write("torn.ogg", "OggS")
        self.write("out.wav", "kept")
        self.record()
        for arguments in ([], ["--loop", "loop.wav"], ["run.replay", "--seconds", "1"],
                          *(["--loop", "loop.wav", "--seconds", s] for s in ("0", "1s", "1e9"))):
            self.refuses("mix", *arguments, "-o", "out.wav", because="usage", status=2)
        music = ("mix", "--loop", "loop.wav", "--seconds", "1")
        self.refuses(*music, "-o", "loop.wav", because="usage", status=2)
        self.refuses(*music, "-o", "/dev/full", because="cannot_write")
        self.refuses(*music, "--intro", "none.wav", "-o", "out.wav", because="missing_file")
        error = self.refuses(*music, "--intro", "torn.ogg", "-o", "out.wav", because="bad_sound")
        self.assertEqual(error["file"], "torn.ogg")
        self.assertEqual(self.read("out.wav"), b"kept")

    def test_check_names_each_fault_once(self):
        stage = lane(sounds="bank.txt", music="song.ogg")
        stage["nodes"] += [{"type": "group", "sound": "saw"}, {"type": "group", "sound": "sawe"}]
        self.write_stage("lane", stage)
        song = bytearray((SOURCE / "data/music/menu/base-intro.ogg").read_bytes())
        song[len(song) // 2] ^= 255
        self.write("lane/song.ogg", bytes(song))
        self.write("lane/torn.wav", "RIFF")
        self.write("lane/bank.txt", "ball hit: torn.wav\nball tap: torn.wav\nnonsense\n")
        self.assertEqual([(warning["id"], warning["file"].split("/")[-1])
                          for warning in self.json("check", "lane")["warnings"]],
                         [("bad_sound", "torn.wav"), ("bad_line", "bank.txt"),
                          ("unknown_sound", "stage.json"), ("bad_sound", "song.ogg")])

    def test_a_packed_or_written_stage_keeps_its_sounds(self):
        self.write_own_sounds()
        self.record()
        self.trundle("pack", "lane", "-o", "lane.zip")
        with zipfile.ZipFile(self.folder / "lane.zip") as pack:
            self.assertLessEqual({"fx/deep/ding dong.wav", "rest.wav"}, set(pack.namelist()))
        self.trundle("import", "lane.zip", "-o", "copy")
        mixes = set()
        for stage in ("lane", "lane.zip", "copy"):
            result = self.json("mix", "run.replay", "--stage", stage, "-o", "out.wav")
            self.assertEqual(result["warnings"], [])
            mixes.add(self.read("out.wav"))
        self.assertEqual(len(mixes), 1)
