"""Uploading PGN and PDN files."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request

from games import limits
from games.core.shapes import choices
from games.errors import ErrorCode, Refused, invalid
from games.records.actions import imports, uploads
from games.records.shapes import ImportReportSerializer
from games.rest.endpoint import Endpoint, answer
from games.rest.fields import Choice, Input, String, wrong
from games.rest.handling import Handling, Lane
from games.rest.parsing import validated
from games.rest.problems import UPLOAD_TOO_LARGE
from games.rest.routes import routes_of
from games.rest.schema.operations import operation
from games.rest.schema.tags import Tag
from rules.records.decoding import is_encoding
from rules.records.faults import Fault
from rules.records.mends import Mend
from rules.text import Text

ONE_FILE = Text("Send one file, in the form field “file”.")
NO_SUCH_ENCODING = Text("This must name a character set, such as cp1250 or koi8-u.")
NONE_READ = Text("No game could be read. The first was refused thus: {why}")


class ImportQuery(Input):
    variant = Choice(choices.VARIANTS, required=False, help_text="For games whose tags name none.")
    encoding = String(40, required=False, help_text="Such as `koi8-u`. Without it, the encoding is worked out.")

    def validate_encoding(self, name: str) -> str:
        if not is_encoding(name):
            raise wrong(NO_SUCH_ENCODING)
        return name


class ImportForm(serializers.Serializer[Any]):
    file = serializers.FileField()


class ImportsView(Endpoint):
    handling = Handling(Lane.UPLOADS, body_limit=settings.UPLOAD_LIMIT_BYTES)
    rate_limits = {"POST": limits.UPLOADS}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method != "POST":
            return
        sent = len(request._request.body) // 1024
        self.spend(limits.UPLOADED_KILOBYTES, self.network, sent)
        data, self.fields = self._upload()
        self.texts = uploads.unpack_upload(data)
        # Packing a file must not multiply what an address may have stored.
        if (unpacked := sum(len(text.data) for text in self.texts) // 1024) > sent:
            self.quotas = tuple(quota for quota in self.quotas if quota.limit != limits.UPLOADED_KILOBYTES)
            self.spend(limits.UPLOADED_KILOBYTES, self.network, unpacked - sent)

    @operation(
        "importGames",
        {201: ImportReportSerializer},
        body={"application/octet-stream": OpenApiTypes.BINARY, "multipart/form-data": ImportForm},
        query=ImportQuery,
        refusals=[ErrorCode.INVALID_RECORD, ErrorCode.TOO_LARGE, ErrorCode.LIMIT_REACHED],
    )
    def post(self, request: Request) -> HttpResponse:
        """Import the games of a PGN or PDN file.

        The file may be packed, as a `.zip` or a `.gz`, or be a saved e-mail. Unpacked, it may hold 5 MB and 2,000
        games. A bad game is listed in `errors` and spoils no other. What was mended or passed over in a stored game is
        listed in `warnings`. The same file again makes no duplicates.
        """
        options = self.query(ImportQuery) | validated(ImportQuery, self.fields, self.language)
        results = uploads.import_upload(
            player=self.player,
            texts=self.texts,
            variant=options.get("variant"),
            encoding=options.get("encoding"),
            network=self.network,
        )
        return answer(self._report(results), 201)

    def _report(self, results: Sequence[tuple[str, imports.Imported | Fault]]) -> dict[str, Any]:
        games, errors, mends = [], [], []
        for index, (file, result) in enumerate(results):
            if isinstance(result, Fault):
                errors.append(self._note(index, file, result))
            else:
                games.append(
                    {"index": index} | {name: value for name, value in result._asdict().items() if name != "mends"}
                )
                mends += [(index, file, mend) for mend in result.mends]
        if not games:
            raise Refused(ErrorCode.INVALID_RECORD, NONE_READ, extra={"errors": errors}, why=errors[0]["detail"])
        warnings = [self._note(*each) for each in mends[: limits.WARNINGS_PER_UPLOAD]]
        return {"games": games, "errors": errors, "warnings": warnings, "warnings_left_out": len(mends) - len(warnings)}

    def _note(self, index: int, file: str, about: Fault | Mend) -> dict[str, Any]:
        detail = about.explain(self.language)
        return {"index": index, "ply": about.ply, "detail": f"{file}: {detail}" if file else detail}

    def _upload(self) -> tuple[bytes, dict[str, Any]]:
        """The file, and any other fields of its form."""
        request = self.request._request
        data: bytes = request.body
        fields: dict[str, Any] = {}
        if request.content_type == "multipart/form-data":
            fields = {name: value for name, value in request.POST.dict().items() if value}
            files = [file.read() for file in request.FILES.getlist("file")]
            # Pasted text comes as a plain field, which has been decoded as UTF-8 whatever it was.
            if "\ufffd" not in (text := fields.pop("file", "\ufffd")):
                files.append(text.encode())
            if len(files) != 1 or set(request.FILES) - {"file"}:
                raise invalid("file", ONE_FILE)
            data = files[0]
        if len(data) > settings.UPLOAD_LIMIT_BYTES:
            raise Refused(ErrorCode.TOO_LARGE, UPLOAD_TOO_LARGE, limit=settings.UPLOAD_LIMIT_BYTES)
        return data, fields


routes = routes_of(Tag.RECORDS, {"imports": ImportsView})
