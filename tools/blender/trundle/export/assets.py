"""Copies of the pictures and sounds that a stage names."""

import codecs
import re
import tempfile
from array import array
from pathlib import Path, PurePosixPath
from typing import Any

import bpy

from .draft import Draft

SIGNATURES = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg", b"BM": ".bmp"}
SOUND_SUFFIXES = (".ogg", ".oga", ".wav")


def stored_bytes(image: Any) -> bytes:
    if image.is_dirty or image.source != "FILE":
        return b""
    if image.packed_file:
        return bytes(image.packed_file.data)
    try:
        return Path(bpy.path.abspath(image.filepath, library=image.library)).read_bytes()
    except OSError:
        return b""


def as_png(image: Any) -> bytes:
    """Saves a copy, because saving an image changes where Blender thinks it lives."""
    pixels = array("f", bytes(4 * len(image.pixels)))
    image.pixels.foreach_get(pixels)
    copy = bpy.data.images.new("Trundle export", *image.size, alpha=True,
                               float_buffer=image.is_float,
                               is_data=image.colorspace_settings.is_data)
    try:
        copy.pixels.foreach_set(pixels)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "image.png")
            copy.filepath_raw, copy.file_format = str(path), "PNG"
            copy.save()
            return path.read_bytes()
    finally:
        bpy.data.images.remove(copy)


def picture(image: Any) -> tuple[bytes, str] | None:
    """Its bytes and suffix, in a format that the game reads; None if it is missing."""
    stored = stored_bytes(image)
    for signature, suffix in SIGNATURES.items():
        if stored.startswith(signature):
            return stored, suffix
    return (as_png(image), ".png") if image.size[0] and image.channels == 4 else None


def named_sounds(script: bytes) -> list[str]:
    wide = script.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = script.decode("utf-16" if wide else "utf-8-sig", "replace")
    found = re.findall(r'"([^"\r\n]*)"|#[^\r\n]*|([^\s":]+)', text)
    return [word.replace("\\", "/") for pair in found for word in pair
            if word.lower().endswith(SOUND_SUFFIXES)]


def add_audio(draft: Draft, written: str, role: str) -> str | None:
    """Copies a sound, or a bank or description with the sounds that it names."""
    if not written:
        return None
    source = Path(bpy.path.abspath(written)).expanduser()
    try:
        content = draft.files[f"{role}/{source.name}"] = source.read_bytes()
    except OSError as error:
        draft.problems.warn(f"Cannot read the {role} file {source}: {error.strerror}")
        return None
    for name in [] if source.suffix.lower() in SOUND_SUFFIXES else named_sounds(content):
        inner = PurePosixPath(name)
        if inner.is_absolute() or ".." in inner.parts or ":" in name:
            draft.problems.warn(f"{source.name} names {name}, which is outside its folder")
            continue
        try:
            draft.files[f"{role}/{inner}"] = (source.parent / inner).read_bytes()
        except OSError as error:
            draft.problems.warn(f"Cannot read {name}, which {source.name} names: {error.strerror}")
    return f"{role}/{source.name}"
