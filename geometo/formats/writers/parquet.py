"""GeoParquet 1.1, which any reader of Parquet opens."""

from contextlib import suppress
from pathlib import Path

import orjson
import pyarrow as pa
import pyarrow.parquet as pq

from geometo.formats.catalogue import PARQUET
from geometo.formats.rows.passed_fields import passed_columns
from geometo.formats.writers.arrow import BINARY_TYPES, arrow_batches, arrow_schema
from geometo.formats.writers.table import TableWriter

_SCALARS = (pa.bool_(), pa.float32(), pa.float64(), pa.string(), pa.large_string())
_LISTS = (pa.types.is_list, pa.types.is_large_list, pa.types.is_fixed_size_list)


class ParquetWriter(TableWriter):
    """A row group for each batch of the spool, so memory does not grow with the file."""

    def assemble(self, spool: Path, target: Path) -> None:
        schema = self._with_input_types(arrow_schema(self.column_types()))
        geometry = schema.names[-1]
        # With no `crs`, coordinates are longitude and latitude on WGS 84.
        points = {"encoding": "WKB", "geometry_types": ["Point"]}
        geo = {"version": "1.1.0", "primary_column": geometry, "columns": {geometry: points}}
        schema = schema.with_metadata({"geo": orjson.dumps(geo)})
        with target.open("wb") as file, pq.ParquetWriter(file, schema, compression="zstd") as out:
            for batch in arrow_batches(spool, schema):
                out.write_batch(batch)

    def _with_input_types(self, schema: pa.Schema) -> pa.Schema:
        """A column of Parquet inputs keeps its type, even in a shard that has only nulls there."""
        if not (schemas := self._input_schemas()):
            return schema
        for column, name in passed_columns(self.state).items():
            types = {one.field(name).type for one in schemas if one.names.count(name) == 1}
            if len(types) == 1 and _can_be_kept(kind := types.pop()):
                schema = schema.set(schema.get_field_index(column), pa.field(column, kind))
        return schema

    def _input_schemas(self) -> list[pa.Schema]:
        """Empty unless every input is a Parquet file."""
        schemas = []
        for source in self.inputs.sources:
            if not source.is_file or self.inputs.settings.format_of(source.path) != PARQUET:
                return []
            # The reader has rejected a file that cannot be opened.
            with suppress(OSError, pa.ArrowException):
                schemas.append(pq.read_schema(source.path))
        return schemas


def _can_be_kept(kind: pa.DataType) -> bool:
    """Whether values of this type come back from the spool as they went in."""
    is_time = pa.types.is_timestamp(kind) or kind == pa.date32()
    return bool(is_time or pa.types.is_decimal(kind) or kind in BINARY_TYPES or _is_json(kind))


def _is_json(kind: pa.DataType) -> bool:
    if pa.types.is_struct(kind):
        return all(_is_json(field.type) for field in kind)
    if any(is_list(kind) for is_list in _LISTS):
        return _is_json(kind.value_type)
    return bool(pa.types.is_integer(kind) or kind in _SCALARS)
