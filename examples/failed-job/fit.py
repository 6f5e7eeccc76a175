#!/usr/bin/env python3
with open("data/points.csv") as points:
    print(len(points.readlines()))
