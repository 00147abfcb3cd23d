"""The user's own TEI file again, with its toponyms marked."""

import logging

from geometo.errors import OptionError
from geometo.formats.catalogue import TEI
from geometo.formats.readers.tei import read_edition
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.tei.marking import marked
from geometo.formats.writer import Writer
from geometo.records import Document


class TeiWriter(Writer):
    """Raises OptionError unless the job reads one TEI file, which is its one document."""

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        super().__init__(settings, inputs)
        formats = [inputs.settings.format_of(source.path) for source in inputs.sources]
        if formats != [TEI] or not inputs.sources[0].is_file or inputs.shard[1] > 1:
            raise OptionError(
                "tei output is the input file with its places marked, so give `geometo tag` one "
                "TEI file at a time, with no pipe and no `shard=`"
            )

    def write(self, document: Document) -> bytes:
        edition = read_edition(self.inputs.sources[0])
        if edition.text != document.text:
            raise OptionError("the text is not the TEI file's; drop `text_field=`, and run again")
        data, left_out = marked(edition, document.toponyms)
        if left_out:
            logging.getLogger("geometo").warning(
                "%d left unmarked, as a placeName would cross other markup; the first is %r",
                len(left_out),
                left_out[0].text,
            )
        return data
