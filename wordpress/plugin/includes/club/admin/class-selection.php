<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The scores that the screen lists and the CSV holds: those between two dates that match a search. */
final class Selection {
	public ?string $from;
	public ?string $to;
	public string $search;

	public function __construct( array $query ) {
		$query        = array_filter( wp_unslash( $query ), 'is_string' );
		$this->from   = read_date( $query['from'] ?? '' );
		$this->to     = read_date( $query['to'] ?? '' );
		$this->search = tidy_spaces( $query['s'] ?? '' );
	}

	/** The screen's address with this selection, and any other parameters. */
	public function address( array $others = array() ): string {
		$query = array(
			'page' => SCORES_SCREEN,
			'from' => $this->from,
			'to'   => $this->to,
			's'    => '' === $this->search ? null : $this->search,
		);
		return admin_url( 'admin.php?' . http_build_query( $others + $query, '', '&' ) );
	}

	/** Whether it is the whole of a week, from Monday to Sunday. */
	public function is_week(): bool {
		return $this->from && monday_of( $this->from ) === $this->from && add_days( $this->from, 6 ) === $this->to && '' === $this->search;
	}

	public function count(): int {
		return (int) $this->column( 'COUNT(*)' )[0];
	}

	/** @return string[] Oldest first. */
	public function days(): array {
		return $this->column( 'DISTINCT day', 'ORDER BY day' );
	}

	/** @return object[] Newest first. */
	public function page( int $number, int $size ): array {
		return $this->scores( 'ORDER BY day DESC, id DESC LIMIT %d, %d', ( $number - 1 ) * $size, $size );
	}

	/** @return object[] Best first. */
	public function on( string $day ): array {
		return $this->scores( 'AND day = %s ORDER BY series, strokes, id', $day );
	}

	/** @return array The condition, and then a value for each of its placeholders. */
	private function where(): array {
		$pattern = '%' . $GLOBALS['wpdb']->esc_like( $this->search ) . '%';
		return array( 'NOT is_removed AND day BETWEEN %s AND %s AND (name LIKE %s OR series LIKE %s)', $this->from ?? '1000-01-01', $this->to ?? '9999-12-31', $pattern, $pattern );
	}

	private function column( string $expression, string $order = '' ): array {
		global $wpdb;
		$values    = $this->where();
		$condition = array_shift( $values );
		return $wpdb->get_col( $wpdb->prepare( "SELECT $expression FROM " . scores_table() . " WHERE $condition $order", $values ) );
	}

	private function scores( string $clauses, ...$more_values ): array {
		$values    = $this->where();
		$condition = array_shift( $values );
		$scores    = find_scores( "$condition $clauses", ...$values, ...$more_values );
		$places    = array();
		foreach ( array_unique( array_column( $scores, 'day' ) ) as $day ) {
			$places += self::places_on( $day );
		}
		foreach ( $scores as $score ) {
			$score->place = $places[ $score->id ] ?? null;
		}
		return $scores;
	}

	/**
	 * The server cannot tell which cards a series dealt, so it takes those that most readers played,
	 * or else the first. A score on any others has no place.
	 *
	 * @return array<int, int> By the scores' IDs.
	 */
	private static function places_on( string $day ): array {
		$series = array();
		foreach ( find_scores( 'day = %s AND NOT is_removed ORDER BY id', $day ) as $score ) {
			$series[ name_key( $score->series ) ][ "$score->deal $score->rule" ][] = (array) $score;
		}
		$places = array();
		foreach ( $series as $cards ) {
			$most_played = array_reduce( $cards, fn( $most, $scores ) => count( $scores ) > count( $most ) ? $scores : $most, array() );
			$places     += array_column( with_places( $most_played, fn( $score ) => $score['strokes'] ), 'place', 'id' );
		}
		return $places;
	}
}
