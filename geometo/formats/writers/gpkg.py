"""A GeoPackage with one layer of points, written by GDAL."""

from pathlib import Path

import pyarrow as pa
import pyogrio
from pyogrio.errors import DataLayerError, DataSourceError

from geometo.errors import OutputError
from geometo.formats.writers.arrow import arrow_batches, arrow_schema, unused_name
from geometo.formats.writers.table import TableWriter


class GeoPackageWriter(TableWriter):
    """The layer is named after the kind of row."""

    def assemble(self, spool: Path, target: Path) -> None:
        schema = arrow_schema(self.column_types())
        geometry = schema.names[-1]
        try:
            pyogrio.write_arrow(
                pa.RecordBatchReader.from_batches(schema, arrow_batches(spool, schema)),
                target,
                layer=self.settings.by.name,
                driver="GPKG",
                geometry_name=geometry,
                geometry_type="Point",
                crs="EPSG:4326",
                # Older releases of QGIS warn of anything later, and nothing later is used.
                dataset_options={"VERSION": "1.2"},
                layer_options={"FID": unused_name("fid", schema.names), "GEOMETRY_NAME": geometry},
            )
        except (DataLayerError, DataSourceError) as error:
            raise OutputError(f"the GeoPackage cannot be written ({error})") from error
