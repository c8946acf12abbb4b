"""The passes of Raghunathan et al. (2010), as its Table 1 lists them."""
