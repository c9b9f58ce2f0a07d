// Package plant builds boards that are hard all the way through. It plays a board, and draws the mines just ahead of
// itself. To draw a cell is to decide at random whether it has a mine.
//
// The aim is stops. A stop is a point of the game at which the player needs a step of the grade that was ordered,
// because nothing easier is left. Here is how one Hard board comes about.
//
//  1. The first cell is opened as a zero, and a few cells around it are drawn (opening.go). No other cell is drawn
//     until a number touches it (sketch.go). This state is the first checkpoint.
//  2. From the checkpoint, the planter makes an attempt (attempt.go). It opens the safe cells, draws their
//     neighbours, and takes Easy and Medium steps. It steers the new numbers so that they give no such step.
//  3. Say that the attempt ends with easy steps still left. It is taken back, and another is made (advance.go). Say
//     that this one gets stuck, and that a Hard step goes on from there. That is a stop, and the next checkpoint. If
//     no attempt makes a stop, the most promising one is kept instead.
//  4. No attempt may cut off covered cells that logic could never reach (areas.go, solvable.go). If every attempt
//     does, the planter goes back some checkpoints. If that keeps failing, it abandons those cells, and package deal
//     repairs them later (forward.go).
//  5. Steps 2 to 4 repeat until the board is clear. Then a real walkthrough counts the stops. If a third of the game
//     has none, the planter goes back to before that third, and plants the rest again (stops.go). A board with too
//     few mines for that aims at three stops anywhere (short.go).
//  6. The best board is polished: single mines are moved, where that gives more stops or more varied ones (polish.go).
//
// Each trick can be turned off, to measure it (style.go).
package plant
