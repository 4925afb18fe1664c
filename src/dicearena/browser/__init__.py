"""The host in a browser's web worker, under Pyodide. `web/src/device` is its other half."""
