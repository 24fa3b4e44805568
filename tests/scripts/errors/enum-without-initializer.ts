enum Colour { Red = "red", Green }
