<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The day, week or season that the Standings tab shows. */
final class Period {
	public Series $series;
	/** day, week or season. */
	public string $kind;
	public string $from;
	public string $to;
	public ?Season $season = null;

	/** A date that has no table gives the nearest one that does. Before the first season, a week is shown. */
	public function __construct( Series $series, string $kind, ?string $date ) {
		$this->series = $series;
		$date         = min( max( $date ?? $series->today(), $series->first_day() ), $series->today() );
		if ( ! in_array( $kind, array( 'day', 'week' ), true ) ) {
			$this->season = Season::holding( $series, $date ) ?? Season::current( $series );
			$kind         = $this->season ? 'season' : 'week';
		}
		$this->kind = $kind;
		$this->from = $this->season->from ?? ( 'week' === $kind ? monday_of( $date ) : $date );
		$this->to   = $this->season->to ?? ( 'week' === $kind ? add_days( $this->from, 6 ) : $date );
	}

	/** What the tab opens on when no date is asked for. Until a season has a score, the last one's winner is the news. */
	public static function opening( Series $series, string $kind ): self {
		$present  = new self( $series, $kind, null );
		$previous = $present->season && ! $present->has_scores() ? $present->previous() : null;
		$last     = $previous ? new self( $series, $kind, $previous ) : null;
		return $last && $last->has_scores() ? $last : $present;
	}

	/** Its last day so far. */
	public function latest_day(): string {
		return min( $this->to, $this->series->today() );
	}

	/** @return object[] Best first. Only those of a week or a season have days. */
	public function standings(): array {
		if ( $this->season ) {
			return $this->season->standings();
		}
		if ( 'week' === $this->kind ) {
			return week_standings( $this->series, $this->from );
		}
		return standings_on( $this->series, $this->from, places_on( $this->series->id, $this->from )[0] );
	}

	/** A date in the period before, if there is one. */
	public function previous(): ?string {
		if ( $this->season ) {
			return $this->season->previous()->from ?? null;
		}
		return $this->from > $this->series->first_day() ? add_days( $this->from, -1 ) : null;
	}

	public function next(): ?string {
		if ( $this->season ) {
			return $this->season->next()->from ?? null;
		}
		return $this->to < $this->series->today() ? add_days( $this->to, 1 ) : null;
	}

	public function address( array $changes = array() ): string {
		$query = array(
			'series' => $this->series->id,
			'table'  => $this->kind,
			'date'   => $this->latest_day(),
		);
		return screen_address( 'standings', array_merge( $query, $changes ) );
	}

	private function has_scores(): bool {
		return (bool) select_value( 'SELECT 1 FROM ' . COUNTED_SCORES . ' WHERE s.series_id = %s AND s.day BETWEEN %s AND %s LIMIT 1', $this->series->id, $this->from, $this->to );
	}
}
