"""Running the shares of a search on `dask.distributed`. It needs `pip install crossgrain[cluster]`."""

try:
    from ._driver import count, solve_all
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}: pip install 'crossgrain[cluster]'", name=error.name) from error

__all__ = ["count", "solve_all"]
