package expert

func (c *Coach) Deepen(times int) { c.expert.effort *= times }
