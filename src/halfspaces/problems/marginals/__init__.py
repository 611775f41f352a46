"""One module an isotropic distribution; each defines `Marginal(d)`."""
