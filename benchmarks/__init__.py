"""Speed, memory and strength. docs/performance.md says how to run these."""

from dicearena.cores import use_one_blas_thread

use_one_blas_thread()  # As the commands and the server do.
