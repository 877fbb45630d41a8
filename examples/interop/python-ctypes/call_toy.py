"""Calls a Toy library on NumPy arrays, without copying them. Usage: call_toy.py LIBRARY"""

import ctypes
import sys

import numpy as np

# With these types, ctypes refuses an array of another shape, element type or layout.
Table = np.ctypeslib.ndpointer(np.float64, shape=(4, 2), flags="C_CONTIGUOUS")
standardise = ctypes.CDLL(sys.argv[1]).standardise
standardise.argtypes = [Table, Table]
standardise.restype = None

table = np.array([[1.0, 10.0], [2.0, 30.0], [4.0, 20.0], [9.0, 60.0]])
result = np.empty_like(table)
standardise(table, result)

np.savetxt(sys.stdout, result, fmt="%7.4f")
print("agrees with NumPy:", np.allclose(result, (table - table.mean(0)) / table.std(0)))
