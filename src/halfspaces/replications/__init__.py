"""The FilterTron experiments of Chen, Koehler, Moitra and Yau, rebuilt from their recipe.

The recipe and the figures are those of the repository secanth/massart at commit d9217cb.
"""
